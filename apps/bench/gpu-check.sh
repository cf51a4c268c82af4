#!/bin/sh
# Checks and times each GPU backend. It runs in the folder that "npm run speed -- pack" made, and needs no network and no Node.
# Arguments go to the benchmark, such as: --only lstm-step bert-step
cd "$(dirname "$0")" || exit 1
export OOD_CACHE="$PWD/cache" OOD_GLOVE="$PWD/vectors.txt"
[ -d mirror ] && export OOD_DATA_MIRROR="$PWD/mirror"
speed() { ./node apps/bench/dist/speed/main.js "$@"; }
[ $# -gt 0 ] || set -- --rounds 1 --only lstm-step gen-step gen-score bert-step lof grid-snips grid-rostd
if python3 -c 'import torch; assert torch.cuda.is_available()' 2>/dev/null; then
  set -- --peer 'python3 apps/bench/peer/peer.py --device cuda' "$@"
else
  echo "python3 has no PyTorch with CUDA, so no peer is timed."
fi

backends=webgpu
# The binding that came along works with the libraries of "pip install tensorflow[and-cuda]==2.20.0".
tensorflow=$(python3 -c 'import importlib.metadata as m; print(m.distribution("tensorflow").locate_file("tensorflow"))' 2>/dev/null)
if [ -n "$tensorflow" ]; then
  for home in cache/ood-native/tensorflow-*/; do ln -sfn "$tensorflow" "${home}tensorflow"; done
  backends="$backends native"
else
  echo "python3 has no TensorFlow, so CUDA is not checked."
fi

status=0
for backend in $backends; do
  printf '\n# %s\n\n' "$backend"
  speed parity --backend "$backend" && speed networks --backend "$backend" "$@" || status=1
done
exit $status
