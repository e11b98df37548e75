package org.likeness.onnx.network;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One field of a Protocol Buffers message, the encoding of ONNX files. The reference library is
 * avoided because it makes the JVM warn about {@code sun.misc.Unsafe}. Immutable.
 *
 * @param type the wire type: 0 a number, 1 eight bytes, 2 bytes after their length, 5 four bytes
 */
record Field(int number, int type, ByteBuffer content) {
  /** A field that holds a message of these fields. */
  static Field of(int number, List<Field> fields) {
    return new Field(number, 2, ByteBuffer.wrap(join(fields)));
  }

  static Field of(int number, String text) {
    return new Field(number, 2, ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8)));
  }

  static Field of(int number, long value) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    writeNumber(value, out);
    return new Field(number, 0, ByteBuffer.wrap(out.toByteArray()));
  }

  /** The fields of a well-formed message. */
  static List<Field> split(ByteBuffer message) {
    ByteBuffer in = message.slice();
    List<Field> fields = new ArrayList<>();
    while (in.hasRemaining()) {
      int tag = (int) readNumber(in);
      int length =
          switch (tag & 7) {
            case 0 -> numberLength(in.slice());
            case 1 -> Long.BYTES;
            case 2 -> (int) readNumber(in);
            default -> Integer.BYTES;
          };
      fields.add(new Field(tag >>> 3, tag & 7, in.slice(in.position(), length)));
      in.position(in.position() + length);
    }
    return fields;
  }

  static byte[] join(List<Field> fields) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (Field field : fields) {
      writeNumber((long) field.number << 3 | field.type, out);
      if (field.type == 2) {
        writeNumber(field.content.remaining(), out);
      }
      out.writeBytes(field.bytes());
    }
    return out.toByteArray();
  }

  /** This message's fields of a number. */
  Stream<Field> all(int wanted) {
    return split(content).stream().filter(field -> field.number == wanted);
  }

  /** The text of this message's field of a number, or nothing. */
  String text(int wanted) {
    return all(wanted)
        .map(field -> new String(field.bytes(), StandardCharsets.UTF_8))
        .findFirst()
        .orElse("");
  }

  /** This message with its fields of a number changed. */
  Field with(int changed, UnaryOperator<Field> change) {
    return of(
        number,
        split(content).stream()
            .map(field -> field.number == changed ? change.apply(field) : field)
            .toList());
  }

  /** This message without its fields of a number. */
  Field without(int dropped) {
    return of(number, split(content).stream().filter(field -> field.number != dropped).toList());
  }

  byte[] bytes() {
    byte[] bytes = new byte[content.remaining()];
    content.slice().get(bytes);
    return bytes;
  }

  private static int numberLength(ByteBuffer in) {
    readNumber(in);
    return in.position();
  }

  private static long readNumber(ByteBuffer in) {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte part = in.get();
      value |= (long) (part & 0x7f) << shift;
      if (part >= 0) {
        return value;
      }
    }
  }

  private static void writeNumber(long value, ByteArrayOutputStream out) {
    long left = value;
    for (; (left & ~0x7fL) != 0; left >>>= 7) {
      out.write((int) (left & 0x7f) | 0x80);
    }
    out.write((int) left);
  }
}
