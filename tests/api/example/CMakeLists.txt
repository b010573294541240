# A project of its own, in which tests/installed.sh builds the README's example against the installed package.
cmake_minimum_required(VERSION 3.16)
project(example LANGUAGES C)
find_package(palc 0.1 REQUIRED)

add_executable(example-shared example.c)
target_link_libraries(example-shared PRIVATE palc::palc)
add_executable(example-static example.c)
target_link_libraries(example-static PRIVATE palc::static)
