#include <iostream>
using namespace std;

const int TERMS = 44;
int terms[TERMS];
bool loses;

int main() {
    terms[0] = 1;
    terms[1] = 2;
    for (int i = 2; i < TERMS; i++) terms[i] = terms[i - 1] + terms[i - 2];
    int stones;
    while (cin >> stones) {
        loses = 0;
        for (int i = 0; i < TERMS; i++)
            if (terms[i] == stones) loses = true;
        cout << (loses ? "B" : "A") << "\n";
    }
}
