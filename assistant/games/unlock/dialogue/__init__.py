"""The Unlock! host: the companion app's job, by voice. Each module handles one kind of request."""
