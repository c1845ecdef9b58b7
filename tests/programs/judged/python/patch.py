NAME = "my-patch"
