NAME = "my-report"


def share(total, people):
    return total // people
