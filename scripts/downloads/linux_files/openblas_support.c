/* The four functions that OpenBLAS takes from the Fortran runtime. The game calls none of them,
   but a plugin that uses numpy.linalg may. */

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>

/* A Fortran string has a fixed length, to which it is cut or padded with spaces. */
void _gfortran_concat_string(size_t length, char *joined, size_t first_length, const char *first,
                             size_t second_length, const char *second) {
    for (size_t at = 0; at < length; at++) {
        if (at < first_length)
            joined[at] = first[at];
        else
            joined[at] = at - first_length < second_length ? second[at - first_length] : ' ';
    }
}

/* The argument describes an array of two, for user and system time, and starts with its address. */
float _gfortran_etime(float **times) {
    (*times)[1] = 0;
    return (*times)[0] = (float)clock() / CLOCKS_PER_SEC;
}

float _gfortran_pow_r4_i8(float base, int64_t exponent) { return pow(base, exponent); }

double _gfortran_pow_r8_i8(double base, int64_t exponent) { return pow(base, exponent); }
