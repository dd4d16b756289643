def hop(row, at, rules):
    if not rules.allows(at):
        return False
    return row[at] == 0 or hop(row, at + row[at], rules.after(at)) or hop(row, at - row[at], rules.after(at))
