package org.likeness;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.likeness.store.Fingerprint;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * Where a model came from. Immutable.
 *
 * @param recipe the recipe's name
 * @param settings every parameter of the recipe, as {@code --set} takes it
 * @param edition counts the embedded models from 1; 0 for any other model
 * @param people the {@link #hash} of each training person's name
 */
public record Provenance(
    String recipe, Map<String, String> settings, int edition, Set<Long> people) {
  /** Copies the settings and people, sorted. */
  public Provenance {
    settings = Collections.unmodifiableMap(new TreeMap<>(settings));
    people = Collections.unmodifiableSet(new TreeSet<>(people));
  }

  /** Sixty-four bits of the SHA-256 of a name, whatever its letter case. */
  public static long hash(String person) {
    String plain =
        Normalizer.normalize(person, Normalizer.Form.NFC)
            .toLowerCase(Locale.ROOT)
            .replace('_', ' ');
    return Fingerprint.of(StandardCharsets.UTF_8.encode(plain));
  }

  /** Whether the model was fitted on someone of this name. */
  public boolean trainedOn(String person) {
    return people.contains(hash(person));
  }

  /** The same origin, fitted on these people too. */
  public Provenance with(List<String> names) {
    Set<Long> all = new HashSet<>(people);
    names.forEach(name -> all.add(hash(name)));
    return new Provenance(recipe, settings, edition, all);
  }

  void write(ModelOutput out) {
    out.text(recipe);
    out.list(
        settings.entrySet(),
        (setting, to) -> {
          to.text(setting.getKey());
          to.text(setting.getValue());
        });
    out.integer(edition);
    out.list(people, (person, to) -> to.wide(person));
  }

  static Provenance read(ModelInput in) {
    String recipe = in.text();
    Map<String, String> settings = new TreeMap<>();
    in.list(from -> Map.entry(from.text(), from.text()))
        .forEach(e -> settings.put(e.getKey(), e.getValue()));
    return new Provenance(recipe, settings, in.integer(), new HashSet<>(in.list(ModelInput::wide)));
  }
}
