import sys


def show(n):
    if n == 1:
        sys.stdout.write("1")
    elif n % 2 == 0:
        sys.stdout.write(f"{n ** 2}, ")
        show(n - 1)
    else:
        show(n - 1)
        sys.stdout.write(f", {n ** 2}")
