"""The rules, pure: state and move give new state and events. Time and chance are values."""
