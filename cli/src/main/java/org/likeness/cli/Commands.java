package org.likeness.cli;

import java.util.List;
import org.likeness.FaceModel;
import org.likeness.cli.evaluate.EvaluateCommand;
import org.likeness.cli.faces.DetectCommand;
import org.likeness.cli.faces.EncodeCommand;
import org.likeness.cli.faces.ExplainCommand;
import org.likeness.cli.faces.VerifyCommand;
import org.likeness.cli.gallery.ClusterCommand;
import org.likeness.cli.gallery.EnrollCommand;
import org.likeness.cli.gallery.GalleryCommand;
import org.likeness.cli.gallery.IdentifyCommand;
import org.likeness.cli.models.CalibrateCommand;
import org.likeness.cli.models.RecipesCommand;
import org.likeness.cli.models.TrainCommand;
import org.likeness.cli.models.WrapCommand;
import org.likeness.cli.serve.ServeCommand;
import picocli.CommandLine;

/** Every subcommand. Reading one's options takes milliseconds, so only the one called is read. */
final class Commands {
  record Entry(String name, Class<?> type) {}

  /** In the order of the help text. */
  private static final List<Entry> ALL =
      List.of(
          new Entry("verify", VerifyCommand.class),
          new Entry("enroll", EnrollCommand.class),
          new Entry("identify", IdentifyCommand.class),
          new Entry("gallery", GalleryCommand.class),
          new Entry("cluster", ClusterCommand.class),
          new Entry("detect", DetectCommand.class),
          new Entry("encode", EncodeCommand.class),
          new Entry("explain", ExplainCommand.class),
          new Entry("serve", ServeCommand.class),
          new Entry("train", TrainCommand.class),
          new Entry("calibrate", CalibrateCommand.class),
          new Entry("evaluate", EvaluateCommand.class),
          new Entry("wrap", WrapCommand.class),
          new Entry("recipes", RecipesCommand.class),
          new Entry("completion", CompletionCommand.class),
          new Entry("help", CommandLine.HelpCommand.class));

  private Commands() {}

  /** Starts loading the embedded model, if the call will need it, while its options are parsed. */
  static void preloadModel(List<String> args) {
    if (isOneOf(args, "verify", "detect", "encode", "explain", "enroll", "identify")
        && lacks(args, "--model")) {
      // A failure is left to the command, which meets it again and reports it.
      Thread.ofPlatform()
          .daemon()
          .uncaughtExceptionHandler((_, _) -> {})
          .start(FaceModel::embedded);
    }
  }

  /** Whether the call unpacks no native library, for a gallery or a network, to delete at exit. */
  static boolean leavesNothing(List<String> args) {
    return isOneOf(args, "verify", "detect", "encode", "explain")
        && lacks(args, "--model")
        && lacks(args, "--person");
  }

  /** Whether the call is {@code verify A B}, without an option. */
  static boolean isPlainVerify(List<String> args) {
    return args.size() == 3 && isOneOf(args, "verify") && lacks(args, "-");
  }

  private static boolean isOneOf(List<String> args, String... names) {
    return !args.isEmpty() && List.of(names).contains(args.getFirst());
  }

  private static boolean lacks(List<String> args, String option) {
    return args.stream().noneMatch(word -> word.startsWith(option));
  }

  /** The subcommand of this name, or all of them where the answer is about all. */
  static List<Entry> called(String name) {
    for (Entry entry : ALL) {
      if (entry.name().equals(name) && !name.equals("help") && !name.equals("completion")) {
        return List.of(entry);
      }
    }
    return ALL;
  }
}
