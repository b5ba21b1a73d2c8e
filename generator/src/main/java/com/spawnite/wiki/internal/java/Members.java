package com.spawnite.wiki.internal.java;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.util.ElementFilter;

/** Works out what a type overrides and what it inherits. */
final class Members {
  private final Compilation java;
  private final Map<TypeElement, Map<Name, List<ExecutableElement>>> methods = new HashMap<>();
  private final Map<Element, List<ExecutableElement>> overridden = new HashMap<>();

  Members(Compilation java) {
    this.java = java;
  }

  /** Returns the methods that a member overrides, in the order in which a comment is looked for. */
  List<ExecutableElement> overriddenBy(Element member) {
    if (member.getKind() != ElementKind.METHOD) {
      return List.of();
    }
    TypeElement owner = Compilation.ownerOf(member);
    return overridden.computeIfAbsent(
        member,
        unused ->
            java.supertypesOf(owner).stream()
                .flatMap(
                    above ->
                        methodsOf(above).getOrDefault(member.getSimpleName(), List.of()).stream())
                .filter(other -> java.elements.overrides((ExecutableElement) member, other, owner))
                .toList());
  }

  private Map<Name, List<ExecutableElement>> methodsOf(TypeElement type) {
    return methods.computeIfAbsent(
        type,
        unused ->
            ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                .collect(Collectors.groupingBy(Element::getSimpleName)));
  }

  /**
   * Returns the members that pass a test, by the type that declares them: the type itself first.
   */
  Map<TypeElement, List<Element>> of(TypeElement type, Predicate<Element> isShown) {
    Map<TypeElement, List<Element>> all = new LinkedHashMap<>();
    Map<Name, List<Element>> nearer = new HashMap<>();
    for (TypeElement owner :
        Stream.concat(Stream.of(type), java.supertypesOf(type).stream()).toList()) {
      List<Element> own = new ArrayList<>();
      for (Element member : owner.getEnclosedElements()) {
        boolean staysWithOwner =
            member.getKind() == ElementKind.CONSTRUCTOR
                || (member.getKind() == ElementKind.METHOD
                    && owner.getKind().isInterface()
                    && member.getModifiers().contains(Modifier.STATIC));
        if (member.getKind() != ElementKind.RECORD_COMPONENT
            && isShown.test(member)
            && (owner.equals(type)
                || (!staysWithOwner
                    && nearer.getOrDefault(member.getSimpleName(), List.of()).stream()
                        .noneMatch(other -> replaces(other, member, type))))) {
          own.add(member);
        }
      }
      own.forEach(
          member ->
              nearer
                  .computeIfAbsent(member.getSimpleName(), name -> new ArrayList<>(1))
                  .add(member));
      all.put(owner, own);
    }
    return all;
  }

  private boolean replaces(Element nearer, Element farther, TypeElement type) {
    if (nearer instanceof ExecutableElement method && farther instanceof ExecutableElement other) {
      DeclaredType site = (DeclaredType) type.asType();
      return method.getParameters().size() == other.getParameters().size()
          && (method.getParameters().isEmpty()
              || java.types.isSubsignature(
                  (ExecutableType) java.types.asMemberOf(site, method),
                  (ExecutableType) java.types.asMemberOf(site, other)));
    }
    return nearer.getKind().isField() == farther.getKind().isField()
        && !(nearer instanceof ExecutableElement)
        && !(farther instanceof ExecutableElement);
  }
}
