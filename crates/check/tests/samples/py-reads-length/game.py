def jump(a, i):
    if i < 0 or i >= n or visited[i]: return False
    if i == n - 1: return True
    visited[i] = True
    return jump(a, i + a[i]) or jump(a, i - a[i])
n = int(input("How many squares? "))
a = list(map(int, input().split()))
visited = [False] * n
print(jump(a, 0))
