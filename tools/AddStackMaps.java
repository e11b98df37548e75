import module java.base;

/// Copies a jar of Java 5 classes as Java 7 classes, which differ only in their stack maps. The
/// start-up cache leaves out classes without them, and picocli's would be loaded on every call.
///
///     java tools/AddStackMaps.java FROM.jar TO.jar
void main(String[] args) throws IOException {
  Path from = Path.of(args[0]);
  Path to = Files.copy(from, Path.of(args[1]), StandardCopyOption.REPLACE_EXISTING);
  ClassTransform toJava7 =
      ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
          .andThen(
              (builder, element) ->
                  builder.with(
                      element instanceof ClassFileVersion
                          ? ClassFileVersion.of(ClassFile.JAVA_7_VERSION, 0)
                          : element));
  try (URLClassLoader classes = new URLClassLoader(new URL[] {from.toUri().toURL()});
      FileSystem jar = FileSystems.newFileSystem(to);
      Stream<Path> entries = Files.walk(jar.getPath("/"))) {
    ClassFile files =
        ClassFile.of(
            ClassFile.ClassHierarchyResolverOption.of(
                ClassHierarchyResolver.ofClassLoading(classes)),
            ClassFile.StackMapsOption.GENERATE_STACK_MAPS);
    for (Path entry : entries.filter(path -> path.toString().endsWith(".class")).toList()) {
      ClassModel model = files.parse(entry);
      if (model.majorVersion() < ClassFile.JAVA_7_VERSION) {
        Files.write(entry, files.transformClass(model, toJava7));
      }
    }
  }
}
