"""How well and how cheaply the product hears, beside its peers."""
