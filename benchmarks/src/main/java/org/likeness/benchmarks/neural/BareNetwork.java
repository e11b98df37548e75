package org.likeness.benchmarks.neural;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;

/** A network on ONNX Runtime, one thread a run, with nothing of ours around it. Thread-safe. */
final class BareNetwork {
  private final OrtEnvironment runtime = OrtEnvironment.getEnvironment();
  private final OrtSession session;
  private final LongAdder nanos = new LongAdder();

  BareNetwork(Path file) throws OrtException {
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      options.setIntraOpNumThreads(1);
      session = runtime.createSession(file.toString(), options);
    }
  }

  /** Each output by its name. The planes are a direct buffer, which is not copied. */
  Map<String, FloatBuffer> run(FloatBuffer planes, int width, int height) {
    try (OnnxTensor input =
        OnnxTensor.createTensor(runtime, planes, new long[] {1, 3, height, width})) {
      long start = System.nanoTime();
      try (OrtSession.Result result =
          session.run(Map.of(session.getInputNames().iterator().next(), input))) {
        nanos.add(System.nanoTime() - start);
        Map<String, FloatBuffer> outputs = new HashMap<>();
        result.forEach(
            one -> outputs.put(one.getKey(), ((OnnxTensor) one.getValue()).getFloatBuffer()));
        return outputs;
      }
    } catch (OrtException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The time spent inside the runtime since the last call. */
  long takeNanos() {
    return nanos.sumThenReset();
  }
}
