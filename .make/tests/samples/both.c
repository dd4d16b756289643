/* Calls two libraries that were written in Rust. */
#include <rowpuzzle.h>
#include <stdio.h>

bool catches_a_panic(void);

int main(void) {
    bool solvable;
    rowpuzzle_solvable(0, (int32_t[]){1, 0}, 2, &solvable);
    printf("caught %d, solvable %d\n", catches_a_panic(), solvable);
    return 0;
}
