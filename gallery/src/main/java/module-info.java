/** Enrolled people: storage, search and clustering. */
module org.likeness.gallery {
  requires transitive org.likeness.core;
  requires java.sql;
  requires org.postgresql.jdbc;
  requires org.xerial.sqlitejdbc;

  exports org.likeness.gallery;
  exports org.likeness.gallery.cluster;
  exports org.likeness.gallery.error;
}
