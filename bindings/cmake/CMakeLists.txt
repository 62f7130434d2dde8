# The library as the target goraku::goraku: by itself, or by FetchContent or add_subdirectory.
cmake_minimum_required(VERSION 3.14...3.25)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)

file(STRINGS "${root}/include/goraku/goraku.h" version REGEX "^#define GORAKU_VERSION ")
string(REGEX MATCH "[0-9]+" version "${version}")
math(EXPR major "${version} / 10000")
math(EXPR minor "${version} / 100 % 100")
math(EXPR patch "${version} % 100")
project(goraku VERSION ${major}.${minor}.${patch} LANGUAGES C)

option(GORAKU_SHARED "Build libgoraku as a shared library" ${BUILD_SHARED_LIBS})
option(GORAKU_NO_AI "Leave out libgoraku's bots, solvers and batches" OFF)
option(GORAKU_NO_GOITA "Leave Goita out of libgoraku" OFF)
option(GORAKU_NO_YOSE "Leave Yose out of libgoraku" OFF)
option(GORAKU_INSTALL "Install libgoraku with the project that builds it" ON)

include(GNUInstallDirs)

if(GORAKU_SHARED)
  add_library(goraku SHARED)
  target_compile_definitions(goraku PRIVATE GORAKU_BUILDING)
else()
  add_library(goraku STATIC)
endif()
add_library(goraku::goraku ALIAS goraku)

set(left_out "")
foreach(part AI GOITA YOSE)
  if(GORAKU_NO_${part})
    list(APPEND left_out GORAKU_NO_${part})
  endif()
endforeach()
target_compile_definitions(goraku PRIVATE ${left_out})

if(GORAKU_NO_AI)
  target_sources(goraku PRIVATE "${root}/lib/goraku.c")
else()
  # goraku.c lists the sources. They are compiled apart, so that a static link takes only what it
  # calls.
  file(STRINGS "${root}/lib/goraku.c" sources REGEX "^#include \"")
  list(TRANSFORM sources REPLACE "^#include \"(.*)\".*" "\\1")
  foreach(game goita yose)
    string(TOUPPER "GORAKU_NO_${game}" define)
    if(${define})
      list(FILTER sources EXCLUDE REGEX "^${game}/")
    endif()
  endforeach()
  list(TRANSFORM sources PREPEND "${root}/lib/")
  target_sources(goraku PRIVATE ${sources})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${root}/lib/goraku.c")
endif()

target_include_directories(
  goraku
  PUBLIC "$<BUILD_INTERFACE:${root}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
  PRIVATE "${root}/lib"
)
set_target_properties(
  goraku PROPERTIES
  C_STANDARD 11
  C_STANDARD_REQUIRED ON
  C_VISIBILITY_PRESET hidden
  # On Android, and in an engine's plug-in, the app is itself a shared library.
  POSITION_INDEPENDENT_CODE ON
  VERSION ${PROJECT_VERSION}
  SOVERSION ${major}
)

if(MSVC)
  # The sources hold Japanese.
  target_compile_options(goraku PRIVATE /utf-8)
endif()
if(WIN32 AND GORAKU_SHARED)
  # goraku.dll from MinGW too, which is the name that C# asks for.
  set_target_properties(goraku PROPERTIES PREFIX "")
endif()
# The same symbol versions as Meson gives, so that either build can stand in for the other.
if(GORAKU_SHARED AND NOT left_out AND CMAKE_SYSTEM_NAME MATCHES "Linux|Android|BSD")
  target_link_options(goraku PRIVATE "LINKER:--version-script=${root}/lib/goraku.map")
endif()

# A project can export a static library of its own that links this one only if this is exported too.
export(TARGETS goraku NAMESPACE goraku:: FILE gorakuConfig.cmake)
if(GORAKU_INSTALL)
  include(CMakePackageConfigHelpers)
  write_basic_package_version_file(gorakuConfigVersion.cmake COMPATIBILITY SameMajorVersion)
  set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/goraku")
  install(TARGETS goraku EXPORT goraku)
  install(EXPORT goraku NAMESPACE goraku:: FILE gorakuConfig.cmake DESTINATION "${package_folder}")
  install(FILES "${PROJECT_BINARY_DIR}/gorakuConfigVersion.cmake" DESTINATION "${package_folder}")
  install(DIRECTORY "${root}/include/goraku" TYPE INCLUDE)
endif()
