NAME = "my-judge"
