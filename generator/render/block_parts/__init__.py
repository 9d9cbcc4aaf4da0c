"""What several blocks are made of. No template can name these: the blocks themselves are in `blocks`."""
