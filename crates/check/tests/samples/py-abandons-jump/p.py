def jump(a, i):
    if i < 0 or i >= len(a) or a[i] == -1: return False
    if a[i] == 0: return True
    d = a[i]; a[i] = -1
    return jump(a, i + d) or jump(a, i - d)
def jump2(a, i):
    if i < 0 or i >= len(a): return False
    if a[i] == 0: return True
    return jump2(a, i + a[i])
print(jump2([3, 2, 3, 1, 6, 2, 5, 1, 0], 0))
