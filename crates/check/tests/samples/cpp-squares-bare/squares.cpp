int printSquares(int n) {
    if (n < 1) throw n;
    if (n % 2) cout << n * n << (n > 1 ? ", " : "");
    if (n > 1) printSquares(n - 1);
    if (n % 2 == 0) cout << ", " << n * n;
}
