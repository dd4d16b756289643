/* Built and run with each set of sanitizer flags, to learn which of them work on this machine. */
#include <stdlib.h>

int main(void) {
    free(malloc(1));
    /* The leak checker, which runs at a normal exit, needs rights that a worker lacks. */
    _Exit(0);
}
