import { testScreens } from './screens.js';

testScreens('en');
