cmake_minimum_required(VERSION 3.13)
project(caller C)

find_package(PkgConfig REQUIRED)
pkg_check_modules(goraku REQUIRED IMPORTED_TARGET goraku)

add_executable(caller main.c)
target_link_libraries(caller PkgConfig::goraku)
