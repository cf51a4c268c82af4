import { type Tensors, tf } from '@ood/engine/tensors';

/**
 * x (kernel + left · right), where the weights hold such a low-rank change. The change runs beside the kernel, so that
 * training it takes no gradient of the kernel's size.
 */
export function changedProduct(weights: Tensors, name: string, x: tf.Tensor): tf.Tensor {
  const product = tf.matMul(x, weights[`${name}.kernel`]);
  const left = weights[`${name}.left`];
  return left ? tf.add(product, tf.matMul(tf.matMul(x, left), weights[`${name}.right`])) : product;
}
