package com.spawnite.wiki.internal.java;

import com.sun.source.tree.MethodTree;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.QualifiedNameable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;

/** Gives packages, types and members the files and the anchors that {@code javadoc} does. */
final class JavadocAddresses {
  private static final String JDK =
      "https://docs.oracle.com/en/java/javase/" + Runtime.version().feature() + "/docs/api/";

  private final Compilation java;
  private final Map<String, String> links;
  private final Map<Element, String> addresses = new HashMap<>();
  private final Map<Element, List<String>> anchors = new HashMap<>();

  JavadocAddresses(Compilation java, Map<String, String> links) {
    this.java = java;
    this.links = links;
  }

  private static String pathOf(String packageName, String type) {
    return (packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/") + type + ".html";
  }

  /** Returns the file of a package or a type, from the top of its reference. */
  String pathOf(Element element) {
    return pathOf(
        java.elements.getPackageOf(element).getQualifiedName().toString(),
        element instanceof TypeElement ? Compilation.nameOf(element) : "package-summary");
  }

  /** Returns the address of a package, a type or a member. One in this site starts with a slash. */
  String of(Element element) {
    if (!(element instanceof QualifiedNameable)) {
      return of(Compilation.ownerOf(element)) + "#" + anchorsOf(element).get(0);
    }
    return addresses.computeIfAbsent(
        element,
        unused -> {
          ModuleElement module = java.elements.getModuleOf(element);
          return (module != null && !module.isUnnamed()
                  ? JDK + module.getQualifiedName() + "/"
                  : siteOf(java.elements.getPackageOf(element).toString()))
              + pathOf(element);
        });
  }

  /** Returns the address of a missing class. */
  String of(String qualifiedName) {
    String type = Doc.withoutPackage(qualifiedName);
    String home =
        qualifiedName.substring(0, Math.max(0, qualifiedName.length() - type.length() - 1));
    return siteOf(home) + pathOf(home, type);
  }

  private String siteOf(String packageName) {
    return links.keySet().stream()
        .filter(start -> (packageName + ".").startsWith(start + "."))
        .max(Comparator.comparing(String::length))
        .map(links::get)
        .orElse("/");
  }

  /** Returns a member's anchor, and then that of its erasure if it has a type variable. */
  List<String> anchorsOf(Element member) {
    return anchors.computeIfAbsent(
        member,
        unused -> {
          if (!(member instanceof ExecutableElement method)) {
            return List.of(member.getSimpleName().toString());
          }
          String written = anchorOf(method, false);
          String erased = anchorOf(method, true);
          String first = method.isVarArgs() ? written.replaceFirst("\\[]\\)$", "...)") : written;
          return written.equals(erased) ? List.of(first) : List.of(first, erased);
        });
  }

  private String anchorOf(ExecutableElement method, boolean isErased) {
    StringJoiner anchor = new StringJoiner(",", method.getSimpleName() + "(", ")");
    for (int i = 0; i < method.getParameters().size(); i++) {
      TypeMirror type = method.getParameters().get(i).asType();
      if (Compilation.isMissing(type) && java.treeOf(method) instanceof MethodTree tree) {
        String[] written =
            tree.getParameters()
                .get(i)
                .getType()
                .toString()
                .replaceAll("<.*>|@\\S+ ", "")
                .split("(?=\\[)", 2);
        anchor.add(
            java.qualify(written[0], Compilation.ownerOf(method))
                + (written.length > 1 ? written[1] : ""));
      } else {
        anchor.add(rawName(isErased ? java.types.erasure(type) : type));
      }
    }
    return anchor.toString();
  }

  /** Returns a type's qualified name, without its arguments and annotations. */
  String rawName(TypeMirror type) {
    if (type instanceof ArrayType array) {
      return rawName(array.getComponentType()) + "[]";
    }
    Element element = java.types.asElement(type);
    return element == null ? type.getKind().name().toLowerCase(Locale.ROOT) : element.toString();
  }
}
