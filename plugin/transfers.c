#include "transfers.h"

enum { UNSET = -1 };

static _Atomic bool in_process;
static _Thread_local int in_thread = UNSET;

// GliaGuardTransfers takes JAX's setting for the process, and that of the calling thread, which is -1 if it has none.
void GliaGuardTransfers(int process, int thread) {
  in_process = process;
  in_thread = thread;
}

bool transfers_are_guarded(void) { return in_thread == UNSET ? in_process : in_thread; }
