title: Unlock
