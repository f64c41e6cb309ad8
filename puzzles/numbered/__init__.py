"""The boards that were released under names such as easy-05."""
