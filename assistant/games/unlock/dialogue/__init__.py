"""The Unlock! host: the companion app's job, by voice. Each desk does one of the app's buttons."""
