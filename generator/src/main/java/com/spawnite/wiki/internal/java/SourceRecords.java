package com.spawnite.wiki.internal.java;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Numeral;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Makes records of the types and the constants that a kind selects. */
final class SourceRecords {
  private final Compilation java;
  private final Comments comments;
  private final Evaluator evaluator;
  private final Map<TypeElement, Map<String, List<AssignmentTree>>> assignments = new HashMap<>();

  /** For the kind that is being read, the records in which only running code knows a key. */
  private final Map<String, List<Element>> unknown = new LinkedHashMap<>();

  SourceRecords(Compilation java, Comments comments) {
    this.java = java;
    this.comments = comments;
    this.evaluator = new Evaluator(java);
  }

  List<JavaRegistry.Declared> read(JavaRegistry.Selector selector, DataNode setting) {
    String wanted = selector.type();
    Stream<? extends Element> selected =
        switch (selector.relation()) {
          case "subtypes" ->
              java.declared.stream().filter(type -> isConcrete(type) && isSubtype(type, wanted));
          case "annotated" ->
              java.declared.stream()
                  .filter(
                      type ->
                          modifiersOf(type).getAnnotations().stream()
                              .anyMatch(one -> names(one.getAnnotationType(), type, wanted)));
          default ->
              java.declared.stream()
                  .filter(type -> type.toString().equals(wanted))
                  .flatMap(
                      type ->
                          ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                              .filter(
                                  field ->
                                      type.getKind() == ElementKind.ENUM
                                          ? field.getKind() == ElementKind.ENUM_CONSTANT
                                          : field.getModifiers().contains(Modifier.STATIC)));
        };
    List<? extends Element> all =
        selected
            .filter(one -> !isPrivate(one) && java.pathOf(one) != null)
            .filter(
                one ->
                    selector.except().stream()
                        .noneMatch(
                            other ->
                                idOf(one).equals(other)
                                    || (one instanceof TypeElement type && isSubtype(type, other))))
            .toList();
    for (DataNode other : setting.get("except").items()) {
      if (java.declared.stream()
          .noneMatch(
              type ->
                  type.toString().equals(other.text())
                      || isSubtype(type, String.valueOf(other.text()))
                      || type.getEnclosedElements().stream()
                          .anyMatch(member -> idOf(member).equals(other.text())))) {
        other.report(
            Code.UNCLEAR_HIDING,
            "the Java source has no " + other.text() + " to leave out",
            "write its name with its package");
      }
    }
    if (all.isEmpty()) {
      setting
          .get(selector.relation())
          .report(
              Code.MISSING_FILE,
              "the Java source has no "
                  + selector.relation()
                  + (selector.relation().equals("annotated") ? " type with " : " of ")
                  + wanted,
              java.declared.stream()
                  .filter(
                      type ->
                          ("." + type).endsWith("." + wanted.replaceFirst(".*\\.", ""))
                              && !type.toString().equals(wanted))
                  .map(type -> "did you mean " + type + "?")
                  .findFirst()
                  .orElse("write the type's name with its package, and check javaSources"));
    }
    Map<Name, Long> namesakes =
        all.stream().collect(Collectors.groupingBy(Element::getSimpleName, Collectors.counting()));
    Map<String, Long> nestedNamesakes =
        all.stream().collect(Collectors.groupingBy(Compilation::nameOf, Collectors.counting()));
    unknown.clear();
    List<JavaRegistry.Declared> records =
        all.stream()
            .map(
                one ->
                    record(
                        namesakes.getOrDefault(one.getSimpleName(), 0L) == 1
                            ? one.getSimpleName().toString()
                            : nestedNamesakes.getOrDefault(Compilation.nameOf(one), 0L) == 1
                                ? Compilation.nameOf(one)
                                : one.toString(),
                        one,
                        wanted))
            .toList();
    unknown.forEach(
        (key, owners) ->
            java.problems.add(
                Code.RUNTIME_VALUE,
                java.placeOf(owners.get(0)),
                "only running code knows "
                    + key
                    + " of "
                    + Words.firstFew(
                        owners.stream().map(one -> one.getSimpleName().toString()).toList())
                    + ", so it is left out",
                "state it under set in wiki.yml, or list the kind with a WikiKind"));
    return records;
  }

  List<JavaRegistry.Declared> all() {
    return java.declared.stream()
        .flatMap(
            type ->
                type.getKind() == ElementKind.ENUM
                    ? type.getEnclosedElements().stream()
                        .filter(one -> one.getKind() == ElementKind.ENUM_CONSTANT)
                    : Stream.of(type).filter(SourceRecords::isConcrete))
        .filter(one -> !isPrivate(one) && java.pathOf(one) != null)
        .map(one -> record(one.getSimpleName().toString(), one, ""))
        .toList();
  }

  private static boolean isConcrete(TypeElement type) {
    return type.getKind().isClass() && !type.getModifiers().contains(Modifier.ABSTRACT);
  }

  private boolean isPrivate(@Nullable Element element) {
    return element != null
        && (element.getModifiers().contains(Modifier.PRIVATE)
            || comments.isHidden(java.pathOf(element))
            || isPrivate(element.getEnclosingElement()));
  }

  /**
   * A supertype may be a missing class, such as one of the engine's, which is known only by name.
   */
  private boolean isSubtype(TypeElement type, String wanted) {
    return Stream.concat(Stream.of(type), java.supertypesOf(type).stream())
        .anyMatch(
            above ->
                (!above.equals(type) && above.toString().equals(wanted))
                    || (java.treeOf(above) instanceof ClassTree tree
                        && Stream.concat(
                                Stream.ofNullable(tree.getExtendsClause()),
                                tree.getImplementsClause().stream())
                            .anyMatch(name -> names(name, above, wanted))));
  }

  private boolean names(Tree written, TypeElement scope, String qualifiedName) {
    return qualifiedName.endsWith(rawName(written))
        && java.qualify(rawName(written), scope).equals(qualifiedName);
  }

  private static String rawName(Tree type) {
    return (type instanceof ParameterizedTypeTree generic ? generic.getType() : type).toString();
  }

  private ModifiersTree modifiersOf(Element element) {
    return java.treeOf(element) instanceof ClassTree type
        ? type.getModifiers()
        : ((VariableTree) requireNonNull(java.treeOf(element))).getModifiers();
  }

  private JavaRegistry.Declared record(String name, Element element, String selected) {
    TypeElement owner = Compilation.ownerOf(element);
    StatedValues stated = new StatedValues(java, evaluator);
    TypeElement made = owner;
    if (element instanceof VariableElement field) {
      made = Objects.requireNonNullElse(addConstant(field, stated), owner);
      stated.addAnnotations(modifiersOf(field), owner, selected);
    } else {
      Instance object = new Instance(java, evaluator, owner, null, null, owner);
      stated.add(object);
      object.bodies.forEach(
          (body, frame) -> stated.addAnnotations(body.getModifiers(), frame.type(), selected));
    }
    stated.values.forEach(
        (key, value) -> {
          if (value == Evaluator.Blank.UNKNOWN) {
            unknown.computeIfAbsent(key, absent -> new ArrayList<>()).add(element);
          }
        });
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    Map<String, String> references = new LinkedHashMap<>();
    stated.values.forEach(
        (key, value) -> values.compute(key, (same, absent) -> plain(value, key, references)));
    String text = comments.text(element);
    List<JavaRegistry.Selector> selectors =
        element instanceof VariableElement
            ? List.of(new JavaRegistry.Selector("constants", owner.toString(), List.of()))
            : java.supertypesOf(owner).stream()
                .filter(above -> java.pathOf(above) != null)
                .map(above -> new JavaRegistry.Selector("subtypes", above.toString(), List.of()))
                .toList();
    return new JavaRegistry.Declared(
        name,
        idOf(element),
        owner.toString(),
        selectors,
        java.fileOf(java.unitOf(element)).path(),
        java.placeOf(element),
        values,
        Map.of(
            "$class",
            Compilation.nameOf(made).replace('.', '$'),
            "$package",
            java.elements.getPackageOf(made).getQualifiedName().toString(),
            "$doc",
            Comments.plain(text)),
        references,
        Doc.of("", "", "", List.of(), text));
  }

  /** Adds the values of a constant, and returns the class that it is made of, if that is known. */
  private @Nullable TypeElement addConstant(VariableElement field, StatedValues stated) {
    TypeElement owner = Compilation.ownerOf(field);
    List<Tree> assigned = new ArrayList<>();
    Set<String> changed = new HashSet<>();
    String name = field.getSimpleName().toString();
    Stream.ofNullable(((VariableTree) requireNonNull(java.treeOf(field))).getInitializer())
        .forEach(assigned::add);
    for (AssignmentTree assignment : assignmentsIn(owner).getOrDefault(name, List.of())) {
      if (assignment.getVariable() instanceof MemberSelectTree part
          && !part.getIdentifier().contentEquals(name)) {
        changed.add(part.getIdentifier().toString());
      } else {
        assigned.add(assignment.getExpression());
      }
    }
    if (assigned.size() != 1 || !(assigned.get(0) instanceof NewClassTree creation)) {
      Object value = evaluator.valueOf(field);
      stated.values.put("value", value.equals(field) ? Evaluator.Blank.UNKNOWN : value);
      return null;
    }
    TypeElement type =
        field.getKind() == ElementKind.ENUM_CONSTANT
            ? owner
            : java.typeNamed(rawName(creation.getIdentifier()), owner);
    List<Object> arguments =
        creation.getArguments().stream()
            .map(argument -> evaluator.value(argument, () -> owner))
            .toList();
    stated.add(new Instance(java, evaluator, type, arguments, creation.getClassBody(), owner));
    changed.forEach(key -> stated.values.put(key, Evaluator.Blank.UNKNOWN));
    return type;
  }

  /**
   * Returns the assignments in a type's methods to {@code x} or {@code x.y}, by {@code x}. Many
   * games fill their static fields so.
   */
  private Map<String, List<AssignmentTree>> assignmentsIn(TypeElement type) {
    return assignments.computeIfAbsent(
        type,
        unused -> {
          Map<String, List<AssignmentTree>> found = new HashMap<>();
          new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitAssignment(AssignmentTree assignment, @Nullable Void none) {
              String target =
                  assignment
                      .getVariable()
                      .toString()
                      .replaceFirst("^" + Pattern.quote(type.getSimpleName() + "."), "");
              found
                  .computeIfAbsent(target.replaceFirst("\\.[^.]*$", ""), key -> new ArrayList<>())
                  .add(assignment);
              return assignment.getExpression() instanceof NewClassTree
                  ? null
                  : super.visitAssignment(assignment, null);
            }
          }.scan(java.treeOf(type), null);
          return found;
        });
  }

  private static String idOf(Element element) {
    return element instanceof TypeElement
        ? element.toString()
        : element.getEnclosingElement() + "." + element;
  }

  private static @Nullable Object plain(Object value, String path, Map<String, String> references) {
    if (value instanceof List<?> items) {
      return IntStream.range(0, items.size())
          .mapToObj(i -> plain(items.get(i), path + "." + i, references))
          .toList();
    }
    if (value instanceof Element element) {
      references.put(path, idOf(element));
      return element.getSimpleName().toString();
    }
    if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
      return new Numeral(new BigDecimal(number.toString()).stripTrailingZeros().toPlainString());
    }
    return value instanceof Evaluator.Blank
        ? null
        : value instanceof Boolean ? value : value.toString();
  }
}
