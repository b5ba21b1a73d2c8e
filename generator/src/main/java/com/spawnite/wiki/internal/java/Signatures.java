package com.spawnite.wiki.internal.java;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.lang.annotation.Documented;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Writes declarations, with their types linked. */
final class Signatures {
  private static final Pattern NAME =
      Pattern.compile("(?<![@\\w$.])[\\p{L}_$][\\p{L}\\d_$]*+(\\.[\\p{L}_$][\\p{L}\\d_$]*+)*+");
  private static final Pattern PACKAGE = Pattern.compile("(?<=[(,])(\\P{Lu}[^.,]*+\\.(?!\\.))++");
  private static final Set<Modifier> UNSHOWN =
      Set.of(Modifier.NATIVE, Modifier.SYNCHRONIZED, Modifier.STRICTFP);
  private static final int LONGEST_LINE = 84;

  final JavadocAddresses addresses;
  private final Compilation java;

  Signatures(Compilation java, JavadocAddresses addresses) {
    this.java = java;
    this.addresses = addresses;
  }

  /**
   * Writes a type. One that names a missing class is written from its tree, since the compiler
   * forgets it.
   */
  private String type(TypeMirror type, @Nullable Tree written, Element scope) {
    if (written == null || !Compilation.isMissing(type)) {
      return type(type);
    }
    return NAME.matcher(written.toString())
        .replaceAll(
            name -> {
              TypeElement known = java.typeNamed(name.group(), Compilation.ownerOf(scope));
              String qualified = java.qualify(name.group(), Compilation.ownerOf(scope));
              return Matcher.quoteReplacement(
                  known != null
                      ? link(known)
                      : qualified.contains(".")
                          ? Doc.link(addresses.of(qualified), Doc.withoutPackage(qualified))
                          : name.group());
            });
  }

  String link(TypeElement type) {
    return Doc.link(addresses.of(type), Compilation.nameOf(type));
  }

  String type(TypeMirror type) {
    String annotations = annotations(type, " ");
    if (type instanceof ArrayType array) {
      return type(array.getComponentType())
          + (annotations.isEmpty() ? "" : " " + annotations)
          + "[]";
    }
    if (type instanceof WildcardType any) {
      return any.getExtendsBound() != null
          ? "? extends " + type(any.getExtendsBound())
          : any.getSuperBound() != null ? "? super " + type(any.getSuperBound()) : "?";
    }
    return annotations
        + (type.getKind() == TypeKind.DECLARED && type instanceof DeclaredType generic
            ? link((TypeElement) generic.asElement()) + list("<", generic.getTypeArguments(), ">")
            : addresses.rawName(type));
  }

  private String list(String start, List<? extends TypeMirror> types, String end) {
    return types.isEmpty()
        ? ""
        : types.stream().map(this::type).collect(Collectors.joining(", ", start, end));
  }

  private String typeParameters(Parameterizable generic) {
    StringJoiner all = new StringJoiner(", ", "<", ">").setEmptyValue("");
    for (TypeParameterElement parameter : generic.getTypeParameters()) {
      String bounds =
          parameter.getBounds().stream().map(this::type).collect(Collectors.joining(" & "));
      all.add(
          parameter.getSimpleName()
              + (Doc.withoutLinks(bounds).matches("(Object)?") ? "" : " extends " + bounds));
    }
    return all.toString();
  }

  /** Writes the annotations that ask to be documented. Deprecation has a note of its own. */
  private String annotations(AnnotatedConstruct annotated, String after) {
    StringBuilder out = new StringBuilder();
    for (AnnotationMirror annotation : annotated.getAnnotationMirrors()) {
      TypeElement type = (TypeElement) annotation.getAnnotationType().asElement();
      if (type.getAnnotation(Documented.class) != null
          && !type.toString().equals("java.lang.Deprecated")
          && !(annotated instanceof Element element && isOnItsType(type, element))) {
        String values = annotation.toString().substring(type.toString().length() + 1);
        out.append('@').append(link(type)).append(values).append(after);
      }
    }
    return out.toString();
  }

  private static boolean isOnItsType(TypeElement annotation, Element element) {
    TypeMirror type =
        element instanceof ExecutableElement method ? method.getReturnType() : element.asType();
    return type.getAnnotationMirrors().stream()
        .anyMatch(other -> other.getAnnotationType().asElement().equals(annotation));
  }

  private String start(Element element) {
    ElementKind kind = element.getKind();
    boolean isInInterface =
        Compilation.ownerOf(element).getKind().isInterface() && !(element instanceof TypeElement);
    StringBuilder out = new StringBuilder(annotations(element, "\n"));
    for (Modifier modifier : element.getModifiers()) {
      boolean isImplied =
          switch (modifier) {
            case PUBLIC -> isInInterface;
            case ABSTRACT -> isInInterface || kind.isInterface() || kind == ElementKind.ENUM;
            case FINAL, SEALED -> kind == ElementKind.ENUM || kind == ElementKind.RECORD;
            default -> UNSHOWN.contains(modifier);
          };
      out.append(isImplied ? "" : modifier + " ");
    }
    return out.toString();
  }

  /**
   * Returns {@code class}, {@code interface}, {@code enum}, {@code record} or {@code annotation}.
   */
  static String sortOf(TypeElement type) {
    return type.getKind().name().toLowerCase(Locale.ROOT).replace("_type", "");
  }

  /** Writes a type's declaration, without the supertypes and the subtypes that are not public. */
  String of(TypeElement type, Predicate<Element> isPublic) {
    StringBuilder out =
        new StringBuilder(start(type)).append(sortOf(type).replace("annotation", "@interface"));
    out.append(' ')
        .append(Doc.link("", type.getSimpleName().toString()))
        .append(typeParameters(type));
    if (type.getKind() == ElementKind.RECORD) {
      out.append(
          parameters(
              out,
              type.getRecordComponents().stream()
                  .map(part -> type(part.asType()) + " " + part.getSimpleName())
                  .toList()));
    }
    Predicate<TypeMirror> isShown =
        other -> other.getKind() != TypeKind.DECLARED || isPublic.test(java.types.asElement(other));
    TypeMirror parent = type.getSuperclass();
    while (!isShown.test(parent)) {
      parent = ((TypeElement) java.types.asElement(parent)).getSuperclass();
    }
    if (type.getKind() == ElementKind.CLASS
        && !addresses.rawName(parent).matches("java.lang.Object|none")) {
      boolean isOwn = isShown.test(type.getSuperclass());
      out.append("\n    extends ")
          .append(
              type(
                  parent,
                  isOwn && java.treeOf(type) instanceof ClassTree tree
                      ? tree.getExtendsClause()
                      : null,
                  type));
    }
    List<? extends Tree> written =
        java.treeOf(type) instanceof ClassTree tree ? tree.getImplementsClause() : List.of();
    StringJoiner interfaces =
        new StringJoiner(
                ", ", type.getKind().isInterface() ? "\n    extends " : "\n    implements ", "")
            .setEmptyValue("");
    for (int i = 0; i < Math.min(written.size(), type.getInterfaces().size()); i++) {
      if (isShown.test(type.getInterfaces().get(i))) {
        interfaces.add(type(type.getInterfaces().get(i), written.get(i), type));
      }
    }
    List<? extends TypeMirror> permitted =
        type.getKind() == ElementKind.ENUM ? List.of() : type.getPermittedSubclasses();
    return out.append(interfaces)
        .append(list("\n    permits ", permitted.stream().filter(isShown).toList(), ""))
        .toString();
  }

  String of(VariableElement field) {
    String name = Doc.link("", field.getSimpleName().toString());
    Object value = field.getConstantValue();
    return field.getKind() == ElementKind.ENUM_CONSTANT
        ? annotations(field, "\n") + name
        : start(field)
            + type(
                field.asType(),
                java.treeOf(field) instanceof VariableTree tree ? tree.getType() : null,
                field)
            + " "
            + name
            + (value == null ? "" : " = " + java.elements.getConstantExpression(value));
  }

  /** Writes a method or a constructor, with or without its parameters' names. */
  String of(ExecutableElement method, boolean withNames) {
    MethodTree tree = java.treeOf(method) instanceof MethodTree written ? written : null;
    String generic = typeParameters(method);
    StringBuilder out =
        new StringBuilder(start(method)).append(generic).append(generic.isEmpty() ? "" : " ");
    if (method.getKind() == ElementKind.METHOD) {
      out.append(returnType(method)).append(' ');
    }
    out.append(Doc.link("", nameOf(method)));
    List<String> parameters = new ArrayList<>();
    for (VariableElement parameter : method.getParameters()) {
      String type =
          type(
              parameter.asType(),
              tree == null ? null : tree.getParameters().get(parameters.size()).getType(),
              method);
      boolean isVariadic =
          method.isVarArgs() && parameters.size() == method.getParameters().size() - 1;
      parameters.add(
          annotations(parameter, " ")
              + (isVariadic ? type.replaceFirst("\\[]$", "...") : type)
              + (withNames ? " " + parameter.getSimpleName() : ""));
    }
    out.append(parameters(out, parameters)).append(list(" throws ", method.getThrownTypes(), ""));
    return out + (method.getDefaultValue() == null ? "" : " default " + method.getDefaultValue());
  }

  String returnType(ExecutableElement method) {
    return type(
        method.getReturnType(),
        java.treeOf(method) instanceof MethodTree tree ? tree.getReturnType() : null,
        method);
  }

  private static String parameters(StringBuilder before, List<String> parameters) {
    String inline = "(" + String.join(", ", parameters) + ")";
    return parameters.size() < 2
            || Doc.withoutLinks(before.substring(before.lastIndexOf("\n") + 1) + inline).length()
                <= LONGEST_LINE
        ? inline
        : "(\n    " + String.join(",\n    ", parameters) + ")";
  }

  private static String nameOf(Element member) {
    return (member.getKind() == ElementKind.CONSTRUCTOR ? Compilation.ownerOf(member) : member)
        .getSimpleName()
        .toString();
  }

  /** Returns a member as a sentence names it: {@code open(int, String)}. */
  String titleOf(Element member) {
    String anchor = addresses.anchorsOf(member).get(0);
    int start = anchor.indexOf('(');
    return nameOf(member)
        + (start < 0
            ? ""
            : PACKAGE.matcher(anchor.substring(start)).replaceAll("").replace(",", ", "));
  }
}
