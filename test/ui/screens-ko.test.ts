import { testScreens } from './screens.js';

testScreens('ko');
