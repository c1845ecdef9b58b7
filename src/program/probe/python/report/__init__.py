"""What the patched program calls, wherever it touches a container."""
