package org.likeness.onnx.network;

import ai.onnxruntime.NodeInfo;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import java.lang.foreign.Arena;
import java.lang.foreign.ValueLayout;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.likeness.error.LikenessException;

/**
 * A network loaded into ONNX Runtime. Each run takes one thread, since a photo a core is faster
 * than all cores on one photo. Its native memory is freed with it. Thread-safe.
 */
final class Session {
  private static final Cleaner CLEANER = Cleaner.create();

  private final String name;
  private final OrtEnvironment runtime;
  private final OrtSession session;
  private final List<Port> inputs;
  private final List<Port> outputs;

  Session(String name, byte[] bytes) {
    this.name = name;
    runtime = OrtEnvironment.getEnvironment();
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      runtime.setTelemetry(false);
      options.setIntraOpNumThreads(1);
      options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
      OrtSession opened = runtime.createSession(bytes, options);
      session = opened;
      CLEANER.register(this, () -> close(opened));
      inputs = session.getInputInfo().values().stream().map(Session::port).toList();
      outputs = session.getOutputInfo().values().stream().map(Session::port).toList();
    } catch (OrtException e) {
      throw new LikenessException(
          name
              + " is not an ONNX network that can be run. Name a whole .onnx file with its weights"
              + " inside, not a Git LFS pointer or a web page. ONNX Runtime says: "
              + e.getMessage(),
          e);
    }
  }

  List<Port> inputs() {
    return inputs;
  }

  List<Port> outputs() {
    return outputs;
  }

  Map<String, float[]> run(Planes image) {
    try (Arena arena = Arena.ofConfined()) {
      FloatBuffer values =
          arena
              .allocateFrom(ValueLayout.JAVA_FLOAT, image.values())
              .asByteBuffer()
              .order(ByteOrder.nativeOrder())
              .asFloatBuffer();
      long[] shape = {1, 3, image.height(), image.width()};
      try (OnnxTensor tensor = OnnxTensor.createTensor(runtime, values, shape);
          OrtSession.Result result = session.run(Map.of(inputs.getFirst().name(), tensor))) {
        Map<String, float[]> all = new HashMap<>();
        for (Map.Entry<String, OnnxValue> output : result) {
          all.put(output.getKey(), ((OnnxTensor) output.getValue()).getFloatBuffer().array());
        }
        return all;
      }
    } catch (OrtException e) {
      throw new LikenessException(
          "%s failed on an image of %s×%s. ONNX Runtime says: %s"
              .formatted(name, image.width(), image.height(), e.getMessage()),
          e);
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  private static Port port(NodeInfo node) {
    return node.getInfo() instanceof TensorInfo tensor
        ? new Port(
            node.getName(),
            tensor.type.name().toLowerCase(Locale.ROOT),
            Arrays.stream(tensor.getShape()).boxed().toList())
        : new Port(node.getName(), "no tensor", List.of());
  }

  private static void close(OrtSession session) {
    try {
      session.close();
    } catch (OrtException e) {
      throw new IllegalStateException(e);
    }
  }
}
