// jax.transfer_guard sees only transfers that copy. So while it is in force, no buffer lets NumPy read it in place.
#ifndef GLIA_TRANSFERS_H
#define GLIA_TRANSFERS_H

#include <stdbool.h>

// transfers_are_guarded reports whether JAX watches the calling thread's transfers to the host.
bool transfers_are_guarded(void);

#endif
