// oneDNN's products point the stack at the heap while they run, so a signal's handler would write over the heap
// (uxlfoundation/oneDNN#4845). This holds signals back during an op. TensorFlow's own threads start within these two calls,
// and so never take one.
#ifdef __linux__
#include <signal.h>
#include "tensorflow/c/eager/c_api.h"
namespace {
struct HeldSignals {
  sigset_t before;
  HeldSignals() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
  }
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before, nullptr); }
};
}
extern "C" {
decltype(TFE_NewContext) __real_TFE_NewContext;
decltype(TFE_Execute) __real_TFE_Execute;
TFE_Context* __wrap_TFE_NewContext(const TFE_ContextOptions* options, TF_Status* status) {
  HeldSignals held;
  return __real_TFE_NewContext(options, status);
}
void __wrap_TFE_Execute(TFE_Op* op, TFE_TensorHandle** outputs, int* count, TF_Status* status) {
  HeldSignals held;
  __real_TFE_Execute(op, outputs, count, status);
}
}
#endif
