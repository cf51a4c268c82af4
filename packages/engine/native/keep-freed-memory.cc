// By default glibc gives a large tensor's memory back to the system when it is freed, and the next op has to fault it in
// again, page by page. This keeps it for reuse.
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static const int kept = mallopt(M_MMAP_THRESHOLD, 32 << 20) + mallopt(M_TRIM_THRESHOLD, 1 << 30);
#endif
