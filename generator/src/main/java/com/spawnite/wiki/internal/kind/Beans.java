package com.spawnite.wiki.internal.kind;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what a record or a bean shows of itself: components, public fields and getters. */
final class Beans {
  private static final Pattern GETTER = Pattern.compile("(?:get|is)(\\p{Lu}.*)");

  private Beans() {}

  /** Tells whether a class is a lambda's, or an anonymous one that is written in place of one. */
  static boolean isFunction(Class<?> type) {
    return type.isSynthetic()
        || (type.isAnonymousClass()
            && Stream.of(type.getInterfaces())
                .anyMatch(face -> face.isAnnotationPresent(FunctionalInterface.class)));
  }

  /** Returns the properties in the order of their fields; none for a class of the JDK. */
  static Map<String, @Nullable Object> fieldsOf(Object bean) {
    Class<?> type = bean.getClass();
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    if (type.isRecord()) {
      for (RecordComponent component : type.getRecordComponents()) {
        values.put(component.getName(), read(component.getAccessor(), bean));
      }
      return values;
    }
    Map<String, Method> getters = getters(type);
    boolean hasPublicFields = false;
    for (Field field : fields(type)) {
      Method getter = getters.remove(field.getName());
      if (Modifier.isTransient(field.getModifiers())) {
        continue;
      }
      if (Modifier.isPublic(field.getModifiers())) {
        hasPublicFields = true;
        values.put(field.getName(), read(field, bean));
      } else if (getter != null) {
        values.put(field.getName(), read(getter, bean));
      }
    }
    // Beside public fields, other getters only derive things, as a vector's isZero does.
    if (!hasPublicFields) {
      getters.forEach((name, getter) -> values.put(name, read(getter, bean)));
    }
    return values;
  }

  /** Returns an object's own text, or its class where that text is only an address in memory. */
  static Object describe(Object value) {
    if (value instanceof Record) {
      return Map.of();
    }
    return printsAnAddress(value) ? value.getClass().getSimpleName() : String.valueOf(value);
  }

  static boolean printsAnAddress(Object value) {
    return String.valueOf(value).contains("@" + Integer.toHexString(value.hashCode()));
  }

  private static List<Field> fields(@Nullable Class<?> type) {
    if (type == null || isOfJdk(type)) {
      return new ArrayList<>();
    }
    List<Field> fields = fields(type.getSuperclass());
    for (Field field : type.getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
        fields.add(field);
      }
    }
    return fields;
  }

  private static Map<String, Method> getters(Class<?> type) {
    Map<String, Method> getters = new TreeMap<>();
    for (Method method : type.getMethods()) {
      Matcher name = GETTER.matcher(method.getName());
      if (method.getParameterCount() == 0
          && method.getReturnType() != void.class
          && !Modifier.isStatic(method.getModifiers())
          && !isOfJdk(method.getDeclaringClass())
          && name.matches()) {
        String word = name.group(1);
        boolean acronym = word.length() > 1 && Character.isUpperCase(word.charAt(1));
        getters.put(
            acronym ? word : Character.toLowerCase(word.charAt(0)) + word.substring(1), method);
      }
    }
    return getters;
  }

  private static boolean isOfJdk(Class<?> type) {
    return type.getClassLoader() == null
        || type.getClassLoader().equals(ClassLoader.getPlatformClassLoader());
  }

  /** Reads a field, or calls a getter. */
  private static @Nullable Object read(AccessibleObject member, Object bean) {
    try {
      member.trySetAccessible();
      return member instanceof Method getter ? getter.invoke(bean) : ((Field) member).get(bean);
    } catch (ReflectiveOperationException e) {
      return "(unreadable)";
    }
  }
}
