"""The course. Its exercises are found by `make lessons`."""
