def walk(numbers, place, table):
    if place not in table or table[place] == "seen": return False
    if numbers[place] == 0: return True
    table[place] = "seen"
    return walk(numbers, place + numbers[place], table) or walk(numbers, place - numbers[place], table)
while True:
    line = input("Row, or q: ")
    if line == "q": break
    numbers = [int(x) for x in line.split()]
    print(walk(numbers, 0, {i: "new" for i in range(len(numbers))}))
