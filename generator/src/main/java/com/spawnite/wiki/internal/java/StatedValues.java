package com.spawnite.wiki.internal.java;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Gathers an object's keys: its constructors' arguments, its fields, its constant methods and its
 * annotations.
 */
final class StatedValues {
  private static final Object UNKNOWN = Evaluator.Blank.UNKNOWN;
  private static final Pattern GETTER = Pattern.compile("^(?:get|is)(\\p{Lu})");

  final Map<String, Object> values = new LinkedHashMap<>();
  private final Compilation java;
  private final Evaluator evaluator;

  /**
   * What a method gives.
   *
   * @param isGetter whether it only passes on the field of its name
   * @param hides whether it stands in the place of a value that is known
   */
  private record Result(String key, Object value, boolean isGetter, boolean hides) {}

  StatedValues(Compilation java, Evaluator evaluator) {
    this.java = java;
    this.evaluator = evaluator;
  }

  /**
   * Adds an object's values. A private field counts only where a getter or an argument gives it
   * away.
   */
  void add(Instance object) {
    values.putAll(object.arguments);
    object.fields.forEach(
        (key, value) -> {
          if (!(key instanceof Element field && field.getModifiers().contains(Modifier.PRIVATE))
              || values.containsKey(key.toString())) {
            values.put(key.toString(), value);
          }
        });
    Map<String, Result> methods = new LinkedHashMap<>();
    object.bodies.forEach(
        (body, frame) -> {
          for (Tree member : body.getMembers()) {
            // Beside a field, a method that takes arguments answers another question.
            if (member instanceof MethodTree method
                && givesValue(method)
                && (method.getParameters().isEmpty() || !values.containsKey(keyOf(method)))) {
              methods.merge(
                  method.getName() + "/" + method.getParameters().size(),
                  resultOf(method, frame, object),
                  (above, own) ->
                      new Result(
                          own.key,
                          own.value,
                          own.isGetter,
                          own.hides || above.hides || above.value != UNKNOWN));
            }
          }
        });
    methods.values().stream()
        .collect(Collectors.groupingBy(Result::key, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (key, all) -> {
              List<Result> said =
                  all.stream().anyMatch(Result::isGetter)
                      ? all.stream().filter(Result::isGetter).toList()
                      : all;
              Object value =
                  said.stream().map(Result::value).distinct().count() == 1
                      ? said.get(0).value
                      : UNKNOWN;
              if (value != UNKNOWN
                  || said.stream().anyMatch(one -> one.hides || one.value != UNKNOWN)) {
                values.put(key, value);
              }
            });
  }

  private static boolean givesValue(MethodTree method) {
    return method.getBody() != null
        && method.getReturnType() != null
        && !method.getReturnType().toString().equals("void")
        && Collections.disjoint(
            method.getModifiers().getFlags(), Set.of(Modifier.STATIC, Modifier.PRIVATE))
        && !Set.of("toString", "hashCode", "equals").contains(method.getName().toString());
  }

  private static String keyOf(MethodTree method) {
    return GETTER
        .matcher(method.getName().toString())
        .replaceFirst(first -> first.group(1).toLowerCase(Locale.ROOT));
  }

  private Result resultOf(MethodTree method, Instance.Frame frame, Instance object) {
    String key = keyOf(method);
    List<? extends StatementTree> statements = method.getBody().getStatements();
    boolean hides = method.getParameters().isEmpty() && values.containsKey(key);
    if (statements.size() != 1
        || !(statements.get(0) instanceof ReturnTree only)
        || only.getExpression() == null) {
      return new Result(key, UNKNOWN, false, hides);
    }
    Object field = frame.fieldNamedBy(only.getExpression());
    if (method.getParameters().isEmpty()
        && object.fields.containsKey(field)
        && List.of(key, method.getName().toString()).contains(String.valueOf(field))) {
      return new Result(key, requireNonNull(object.fields.get(field)), true, true);
    }
    Object value =
        evaluator.value(
            only.getExpression(),
            new Evaluator.Scope() {
              @Override
              public TypeElement type() {
                return frame.type();
              }

              /**
               * A field that is not final may have changed by the time that the method is called.
               */
              @Override
              public @Nullable Object variable(Tree name) {
                Object own = frame.variable(name);
                boolean isFixed =
                    frame.fieldNamedBy(name) instanceof Element known
                        && !Collections.disjoint(
                            known.getModifiers(), Set.of(Modifier.FINAL, Modifier.STATIC));
                return method.getParameters().stream()
                            .anyMatch(one -> one.getName().contentEquals(name.toString()))
                        || (own != null && !isFixed)
                    ? UNKNOWN
                    : own;
              }
            });
    return new Result(key, Arithmetic.cast(value, method.getReturnType().toString()), false, hides);
  }

  /**
   * Adds the elements of a declaration's annotations. A {@code value} is named after its
   * annotation, unless that is the kind's own.
   */
  void addAnnotations(ModifiersTree modifiers, TypeElement scope, String selected) {
    for (AnnotationTree annotation : modifiers.getAnnotations()) {
      String written = annotation.getAnnotationType().toString();
      String name = java.qualify(written, scope);
      TypeElement type = java.typeNamed(written, scope);
      Map<String, Object> elements = new LinkedHashMap<>();
      for (ExecutableElement element :
          ElementFilter.methodsIn(type == null ? List.of() : type.getEnclosedElements())) {
        if (java.treeOf(element) instanceof MethodTree tree && tree.getDefaultValue() != null) {
          elements.put(
              tree.getName().toString(),
              evaluator.value(tree.getDefaultValue(), () -> Compilation.ownerOf(element)));
        }
      }
      for (ExpressionTree argument : annotation.getArguments()) {
        AssignmentTree pair = argument instanceof AssignmentTree named ? named : null;
        elements.put(
            pair == null ? "value" : pair.getVariable().toString(),
            evaluator.value(pair == null ? argument : pair.getExpression(), () -> scope));
      }
      String simple = name.replaceFirst(".*\\.", "");
      if (!name.startsWith("java.")) {
        elements.forEach(
            (key, value) ->
                values.put(
                    key.equals("value") && !name.equals(selected)
                        ? simple.substring(0, 1).toLowerCase(Locale.ROOT) + simple.substring(1)
                        : key,
                    value));
      }
    }
  }
}
