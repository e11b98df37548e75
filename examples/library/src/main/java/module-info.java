module org.example {
  requires org.likeness.core;
}
