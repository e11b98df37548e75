package org.likeness.server.compreface;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.likeness.FaceModel;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;
import org.likeness.photo.Photo;
import org.likeness.server.faces.FoundFace;
import org.likeness.server.faces.Recognizer;
import org.likeness.server.reply.Refusal;
import org.likeness.server.request.Parameters;
import org.likeness.template.Template;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The parameters that every route with a photo takes. Immutable.
 *
 * @param limit how many faces to take, the largest first; 0 for all
 */
record FaceQuery(int limit, double threshold, boolean detect, boolean status, Set<String> plugins) {
  static FaceQuery of(Parameters parameters) {
    return new FaceQuery(
        parameters.whole("limit", 0, 0),
        parameters.share("det_prob_threshold", 0),
        parameters.flag("detect_faces", true),
        parameters.flag("status", false),
        Stream.of(parameters.text("face_plugins").orElse("").split(",", -1))
            .map(plugin -> plugin.strip().toLowerCase(Locale.ROOT))
            .collect(Collectors.toUnmodifiableSet()));
  }

  /** The faces that pass the threshold, whatever the limit. There is at least one. */
  List<FoundFace> candidates(Recognizer recognizer, Photo photo) {
    List<FoundFace> faces =
        recognizer.find(photo, detect).stream()
            .filter(face -> face.probability() >= threshold)
            .toList();
    if (faces.isEmpty()) {
      throw Refusal.noFace();
    }
    return faces;
  }

  boolean wantsEmbedding() {
    return plugins.contains("calculator");
  }

  /** Finds the faces, encodes them if need be, and describes each as the plugins ask. */
  List<Reading> read(Recognizer recognizer, Photo photo, boolean encode) {
    long start = System.nanoTime();
    List<FoundFace> all = candidates(recognizer, photo);
    List<FoundFace> faces = limit == 0 ? all : all.subList(0, Math.min(limit, all.size()));
    long found = System.nanoTime();
    List<Optional<Template>> templates =
        encode ? recognizer.encode(faces) : Collections.nCopies(faces.size(), Optional.empty());
    long encoded = System.nanoTime();
    List<Reading> readings = new ArrayList<>();
    for (int i = 0; i < faces.size(); i++) {
      Reading reading = new Reading(faces.get(i), templates.get(i), faces.get(i).json());
      addPlugins(reading);
      if (status) {
        ObjectNode times = reading.json().putObject("execution_time");
        times.put("detector", milliseconds(found - start, faces.size()));
        if (encode) {
          times.put("calculator", milliseconds(encoded - found, faces.size()));
        }
      }
      readings.add(reading);
    }
    return readings;
  }

  /** Adds {@code plugins_versions}, if the status was asked for. */
  ObjectNode withVersions(ObjectNode json, FaceModel model) {
    if (status) {
      json.putObject("plugins_versions")
          .put("detector", "likeness.FaceDetector")
          .put("calculator", "likeness." + HexFormat.of().toHexDigits(model.id()));
    }
    return json;
  }

  private void addPlugins(Reading reading) {
    Landmarks landmarks = reading.face().image().landmarks();
    if (plugins.contains("landmarks") && landmarks != null) {
      ArrayNode points = reading.json().putArray("landmarks");
      for (Point point : landmarks.points()) {
        points.addArray().add(Math.round(point.x())).add(Math.round(point.y()));
      }
    }
    if (wantsEmbedding()) {
      reading
          .template()
          .ifPresent(template -> reading.json().putPOJO("embedding", template.vector()));
    }
  }

  private static double milliseconds(long nanoseconds, int faces) {
    return Math.rint(nanoseconds / 1e4 / faces) / 100;
  }
}
