def jump(a, i, path):
    if i < 0 or i >= len(a) or i in path: return False, []
    if a[i] == 0: return True, path + [i]
    ok, p = jump(a, i + a[i], path + [i])
    if ok: return ok, p
    return jump(a, i - a[i], path + [i])
ok, p = jump([3, 2, 3, 1, 6, 2, 5, 1, 0], 0, [])
print("Solvable" if ok else "Not solvable", p)
