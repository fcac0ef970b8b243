"""House rules while they are being made, kept and tried."""
