"""Running headless: systemd's protocol, and the optional button and light."""
