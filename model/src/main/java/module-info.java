/** The model that ships with Likeness. */
module org.likeness.model {
  requires static org.jspecify;

  exports org.likeness.model to
      org.likeness.core;
}
