package org.likeness.cli.console;

import java.io.StringWriter;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.likeness.face.Box;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** Writes {@link Fields} as JSON, with the streaming API alone, which loads quickly. */
final class JsonLine {
  private static final JsonFactory FACTORY = new JsonFactory();

  private JsonLine() {}

  static String of(Object value) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
      write(value, json);
    }
    return text.toString();
  }

  private static void write(@Nullable Object value, JsonGenerator json) {
    switch (value) {
      case null -> json.writeNull();
      case Boolean flag -> json.writeBoolean(flag);
      case Number number when !Double.isFinite(number.doubleValue()) -> json.writeNull();
      case Number number -> json.writeNumber(number.toString());
      case Box box -> writePixels(json, box.x(), box.y(), box.width(), box.height());
      case Point point -> writePixels(json, point.x(), point.y());
      case Landmarks landmarks -> write(landmarks.points(), json);
      case Fields fields -> write(fields.values(), json);
      case Map<?, ?> map -> {
        json.writeStartObject();
        map.forEach((name, item) -> write(item, json.writeName(String.valueOf(name))));
        json.writeEndObject();
      }
      case Collection<?> items -> {
        json.writeStartArray();
        items.forEach(item -> write(item, json));
        json.writeEndArray();
      }
      default -> json.writeString(value.toString());
    }
  }

  private static void writePixels(JsonGenerator json, double... pixels) {
    json.writeStartArray();
    for (double position : pixels) {
      json.writeNumber(Fields.tenths(position));
    }
    json.writeEndArray();
  }
}
