"""Words as sounds. The recogniser spells rare words badly, but it does hear them."""
