package com.spawnite.wiki.internal.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.problem.Place;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExportsTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.DocTreeFactory;
import com.sun.source.util.DocTreePath;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * Java files that the compiler has parsed and entered. It never attributes a method's body, and
 * runs no annotation processor. Not safe to use from several threads.
 */
final class Compilation implements AutoCloseable {
  private static final List<String> OPTIONS =
      List.of(
          "-proc:none",
          "-implicit:none",
          "-nowarn",
          "-Xmaxerrs",
          "1000000",
          "-XDshould-stop.ifError=FLOW");

  final DocTrees trees;
  final Elements elements;
  final Types types;
  final Problems problems;
  final List<JavaFiles.File> files;
  final List<CompilationUnitTree> units = new ArrayList<>();

  /** The types that the files declare, each before those inside it. */
  final List<TypeElement> declared = new ArrayList<>();

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager fileManager =
      compiler.getStandardFileManager(ignored -> {}, Locale.ROOT, UTF_8);
  private final Map<URI, JavaFiles.File> byUri = new HashMap<>();
  private final Map<Element, TreePath> paths = new HashMap<>();
  private final Map<TypeElement, List<TypeElement>> supertypes = new HashMap<>();
  private final Map<SourcePath, Set<String>> exports = new HashMap<>();
  private final Set<URI> broken = new HashSet<>();
  private boolean isParsed;

  Compilation(List<JavaFiles.File> files, List<Path> classpath, Problems problems) {
    this.files = files;
    this.problems = problems;
    try {
      fileManager.setLocationFromPaths(
          StandardLocation.CLASS_PATH, classpath.stream().filter(Files::exists).toList());
      fileManager.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      Map<Boolean, List<JavaFileObject>> isModule =
          files.stream()
              .filter(
                  file ->
                      file.path().extension().equals("java")
                          && !JavaFiles.isForComments(file.path()))
              .map(this::open)
              .collect(
                  Collectors.partitioningBy(file -> file.getName().endsWith("/module-info.java")));
      // With a module's declaration, the compiler would insist on the modules that it requires.
      parse(requireNonNull(isModule.get(true)));
      units.forEach(this::noteExports);
      JavacTask task = parse(requireNonNull(isModule.get(false)));
      isParsed = true;
      trees = DocTrees.instance(task);
      elements = task.getElements();
      types = task.getTypes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (!units.isEmpty()) {
      // Asking for any type enters them all.
      elements.getTypeElement("java.lang.Object");
    }
    units.forEach(
        unit -> unit.getTypeDecls().forEach(type -> index(new TreePath(new TreePath(unit), type))));
  }

  /** Returns a file as the compiler reads it: as Java, or else as a comment in HTML. */
  JavaFileObject open(JavaFiles.File file) {
    boolean isJava = file.path().extension().equals("java");
    URI uri =
        URI.create(
            "source:/"
                + byUri.size()
                + "/"
                + (isJava ? Percent.encodePath(file.path().fileName()) : "page.html"));
    byUri.put(uri, file);
    String text = Objects.requireNonNullElse(problems.attempt(file::text), "");
    return new SimpleJavaFileObject(
        uri, isJava ? JavaFileObject.Kind.SOURCE : JavaFileObject.Kind.HTML) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }
    };
  }

  /**
   * What the parser makes of a broken file is a guess, so the others are parsed again without it.
   */
  private JavacTask parse(List<JavaFileObject> sources) throws IOException {
    JavacTask task =
        (JavacTask)
            compiler.getTask(
                Writer.nullWriter(), fileManager, this::report, OPTIONS, null, sources);
    units.clear();
    if (!sources.isEmpty()) {
      task.parse().forEach(units::add);
    }
    List<JavaFileObject> whole =
        sources.stream().filter(file -> !broken.contains(file.toUri())).toList();
    return whole.size() == sources.size() ? task : parse(whole);
  }

  private void report(Diagnostic<? extends JavaFileObject> fault) {
    JavaFiles.File file = fault.getSource() == null ? null : byUri.get(fault.getSource().toUri());
    // A preview feature is parsed rightly, and after parsing most errors are of missing classes.
    if (file != null
        && fault.getKind() == Diagnostic.Kind.ERROR
        && (isParsed
            ? fault.getCode().matches(".*(cyclic.inheritance|duplicate.class)")
            : !fault.getCode().matches(".*(preview|feature).*")
                && broken.add(fault.getSource().toUri()))) {
      problems.add(
          Code.INVALID_JAVA,
          new Place(
              file.tree().label(file.path()),
              (int) fault.getLineNumber(),
              (int) fault.getColumnNumber()),
          fault.getMessage(Locale.ROOT).lines().findFirst().orElse("")
              + ", so "
              + (isParsed ? "this type" : "this file")
              + " is left out",
          isParsed
              ? "correct it, or narrow javaSources"
              : "correct it; if it is for a Java after "
                  + Runtime.version().feature()
                  + ", run this with that JDK");
    }
  }

  private void noteExports(CompilationUnitTree unit) {
    Set<String> exported = new HashSet<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitExports(ExportsTree directive, @Nullable Void unused) {
        if (directive.getModuleNames() == null) {
          exported.add(directive.getPackageName().toString());
        }
        return null;
      }
    }.scan(unit, null);
    exports.put(labelOf(unit).parent(), exported);
  }

  private SourcePath labelOf(CompilationUnitTree unit) {
    return new SourcePath(fileOf(unit).tree().label(fileOf(unit).path()));
  }

  /** Tells whether a file's package is exported, or is in no module. */
  boolean isExported(CompilationUnitTree unit) {
    return exports.entrySet().stream()
        .allMatch(
            module ->
                !labelOf(unit).isUnder(module.getKey())
                    || module.getValue().contains(String.valueOf(unit.getPackageName())));
  }

  private void index(TreePath path) {
    Tree tree = path.getLeaf();
    Element element =
        tree instanceof ClassTree || tree instanceof MethodTree || tree instanceof VariableTree
            ? trees.getElement(path)
            : null;
    if (element == null
        || (element instanceof TypeElement && element.asType().getKind() == TypeKind.ERROR)) {
      return;
    }
    if (paths.putIfAbsent(element, path) == null && tree instanceof ClassTree type) {
      declared.add((TypeElement) element);
      type.getMembers().forEach(member -> index(new TreePath(path, member)));
    }
  }

  /** Returns null for what the files do not declare. */
  @Nullable TreePath pathOf(Element element) {
    return paths.get(element);
  }

  @Nullable Tree treeOf(Element element) {
    TreePath path = paths.get(element);
    return path == null ? null : path.getLeaf();
  }

  JavaFiles.File fileOf(CompilationUnitTree unit) {
    return requireNonNull(byUri.get(unit.getSourceFile().toUri()));
  }

  CompilationUnitTree unitOf(Element element) {
    return requireNonNull(paths.get(element)).getCompilationUnit();
  }

  Place placeOf(Element element) {
    CompilationUnitTree unit = unitOf(element);
    long start = trees.getSourcePositions().getStartPosition(unit, treeOf(element));
    return new Place(
        labelOf(unit).value(), (int) unit.getLineMap().getLineNumber(Math.max(0, start)), 0);
  }

  /**
   * Returns every supertype that is known: the superclasses, nearest first, then the interfaces.
   */
  List<TypeElement> supertypesOf(TypeElement type) {
    List<TypeElement> known = supertypes.get(type);
    if (known == null) {
      Set<TypeElement> all = new LinkedHashSet<>();
      for (TypeMirror direct :
          Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream()).toList()) {
        if (direct.getKind() == TypeKind.DECLARED
            && types.asElement(direct) instanceof TypeElement above) {
          all.add(above);
          all.addAll(supertypesOf(above));
        }
      }
      known =
          all.stream()
              .sorted(Comparator.comparing(above -> above.getKind().isInterface()))
              .toList();
      supertypes.put(type, known);
    }
    return known;
  }

  /** Finds the type that a name stands for inside another type. */
  @Nullable TypeElement typeNamed(String name, TypeElement scope) {
    TreePath path = paths.get(scope);
    if (path == null || !SourceVersion.isName(name)) {
      return null;
    }
    DocTreeFactory factory = trees.getDocTreeFactory();
    DocTreePath comment = new DocTreePath(path, factory.newDocCommentTree(List.of(), List.of()));
    return trees.getElement(new DocTreePath(comment, factory.newReferenceTree(name)))
                instanceof TypeElement type
            && type.asType().getKind() == TypeKind.DECLARED
        ? type
        : null;
  }

  /** Qualifies a type's name. That of a missing class comes from the imports, where they tell. */
  String qualify(String name, TypeElement scope) {
    TypeElement type = typeNamed(name, scope);
    if (type != null || !paths.containsKey(scope) || !Character.isUpperCase(name.charAt(0))) {
      return type == null ? name : type.getQualifiedName().toString();
    }
    List<String> imports =
        unitOf(scope).getImports().stream()
            .map(line -> line.getQualifiedIdentifier().toString())
            .toList();
    String first = "." + name.replaceFirst("\\..*", "");
    List<String> fitting = imports.stream().filter(line -> line.endsWith(first)).toList();
    if (fitting.isEmpty()) {
      fitting =
          imports.stream()
              .filter(
                  line ->
                      line.matches("[^A-Z]*\\.\\*")
                          && elements.getPackageElement(line.replace(".*", "")) == null)
              .toList();
    }
    return fitting.size() == 1 ? fitting.get(0).replaceFirst("[^.]*$", "") + name : name;
  }

  /** Returns a type's name without its package: {@code Door.State}. */
  static String nameOf(Element type) {
    return (type.getEnclosingElement() instanceof TypeElement outer ? nameOf(outer) + "." : "")
        + type.getSimpleName();
  }

  static TypeElement ownerOf(Element element) {
    return element instanceof TypeElement type
        ? type
        : ownerOf(requireNonNull(element.getEnclosingElement()));
  }

  /** Tells whether a type names a class that the compiler cannot find. */
  static boolean isMissing(TypeMirror type) {
    return type.getKind() == TypeKind.ERROR
        || (type instanceof ArrayType array && isMissing(array.getComponentType()))
        || (type instanceof javax.lang.model.type.WildcardType any
            && Stream.of(any.getExtendsBound(), any.getSuperBound())
                .filter(Objects::nonNull)
                .anyMatch(Compilation::isMissing))
        || (type instanceof DeclaredType generic
            && generic.getTypeArguments().stream().anyMatch(Compilation::isMissing));
  }

  @Override
  public void close() {
    try {
      fileManager.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
